### What can be wrong with a level pack or a scenario.
