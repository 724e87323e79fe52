<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <group
        android:scaleX="0.58"
        android:scaleY="0.58"
        android:translateX="25"
        android:translateY="24.5">
        <path
            android:pathData="M8.7 33.1 A9.5 13 -24 1 0 19.3 56.9 A9.5 13 -24 1 0 8.7 33.1Z"
            android:fillColor="#000000" />
        <path
            android:pathData="M32.5 4.7 A11 14.5 -10 1 0 37.5 33.3 A11 14.5 -10 1 0 32.5 4.7Z"
            android:fillColor="#000000" />
        <path
            android:pathData="M67.5 4.7 A11 14.5 10 1 0 62.5 33.3 A11 14.5 10 1 0 67.5 4.7Z"
            android:fillColor="#000000" />
        <path
            android:pathData="M91.3 33.1 A9.5 13 24 1 0 80.7 56.9 A9.5 13 24 1 0 91.3 33.1Z"
            android:fillColor="#000000" />
        <path
            android:pathData="M22 77 C20 54 35 40 50 40 S80 54 78 77 H71 C70 52 30 52 29 77Z"
            android:fillColor="#000000" />
        <path
            android:pathData="M50 61.5 A17.5 15.5 0 1 0 50 92.5 A17.5 15.5 0 1 0 50 61.5ZM42.5 71.3 A3 3.7 0 1 0 42.5 78.7 A3 3.7 0 1 0 42.5 71.3ZM57.5 71.3 A3 3.7 0 1 0 57.5 78.7 A3 3.7 0 1 0 57.5 71.3ZM43 82 Q50 85 57 82 Q50 94 43 82Z"
            android:fillColor="#000000"
            android:fillType="evenOdd" />
        <path
            android:pathData="M30.3 81.5 A5.5 9 60 1 0 14.7 90.5 A5.5 9 60 1 0 30.3 81.5ZM69.7 81.5 A5.5 9 -60 1 0 85.3 90.5 A5.5 9 -60 1 0 69.7 81.5Z"
            android:fillColor="#000000" />
    </group>
</vector>
