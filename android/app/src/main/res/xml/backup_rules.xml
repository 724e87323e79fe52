<?xml version="1.0" encoding="utf-8"?>
<!-- Up to Android 11. Spare copies and what can be downloaded again stay out of the 25 MB quota. -->
<full-backup-content>
    <include domain="file" path="pawgram" />
    <exclude domain="file" path="pawgram/downloads" />
    <exclude domain="file" path="pawgram/set-aside" />
    <exclude domain="file" path="pawgram/spare" />
    <exclude domain="file" path="pawgram/temporary" />
</full-backup-content>
