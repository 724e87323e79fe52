<?xml version="1.0" encoding="utf-8"?>
<restrictions xmlns:android="http://schemas.android.com/apk/res/android">
    <restriction
        android:key="packs"
        android:restrictionType="string"
        android:title="@string/managed_packs" />
    <restriction
        android:key="catalogue"
        android:restrictionType="string"
        android:title="@string/managed_catalogue" />
    <restriction
        android:key="label"
        android:restrictionType="string"
        android:title="@string/managed_label" />
</restrictions>
