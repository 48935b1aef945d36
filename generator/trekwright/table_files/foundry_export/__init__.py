"""The JSON of Foundry's Export Data in; an InferredTable for each roll table out."""
