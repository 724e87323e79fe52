### The board editor, and making packs.
