<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:pathData="M0 0 H108 V108 H0Z"
        android:fillColor="#FFE9B0" />
    <path
        android:pathData="M54 21 A33 33 0 1 0 54 87 A33 33 0 1 0 54 21Z"
        android:fillColor="#FFF6E0" />
</vector>
