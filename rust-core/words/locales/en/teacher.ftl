### Packs, class results and backups, behind the gate.
