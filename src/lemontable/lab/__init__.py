"""For bot writers: the arena, batches and adapters. Each module imports its own heavy parts."""
