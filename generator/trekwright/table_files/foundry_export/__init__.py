"""Foundry's exports, packs and modules in; an InferredTable for each roll table out."""
