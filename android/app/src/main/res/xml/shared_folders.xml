<?xml version="1.0" encoding="utf-8"?>
<paths>
    <cache-path name="camera" path="camera" />
    <cache-path name="outbox" path="outbox" />
</paths>
