"""Travel over legs and maps: what each turn makes of each kind of ground, and the quickest way."""
