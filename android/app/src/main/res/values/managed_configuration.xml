<?xml version="1.0" encoding="utf-8"?>
<!-- Read from the APK by a school's device management, where the core cannot be asked. -->
<resources>
    <string name="managed_packs" translatable="false">Addresses of level packs, with spaces between them</string>
    <string name="managed_catalogue" translatable="false">Address of a catalogue of packs</string>
    <string name="managed_label" translatable="false">Label of this device in class results</string>
</resources>
