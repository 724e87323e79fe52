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
            android:fillColor="#F27FB0"
            android:strokeColor="#4A3728"
            android:strokeWidth="3"
            android:strokeLineCap="round"
            android:strokeLineJoin="round" />
        <path
            android:pathData="M32.5 4.7 A11 14.5 -10 1 0 37.5 33.3 A11 14.5 -10 1 0 32.5 4.7Z"
            android:fillColor="#F2B233"
            android:strokeColor="#4A3728"
            android:strokeWidth="3"
            android:strokeLineCap="round"
            android:strokeLineJoin="round" />
        <path
            android:pathData="M67.5 4.7 A11 14.5 10 1 0 62.5 33.3 A11 14.5 10 1 0 67.5 4.7Z"
            android:fillColor="#8E6BC8"
            android:strokeColor="#4A3728"
            android:strokeWidth="3"
            android:strokeLineCap="round"
            android:strokeLineJoin="round" />
        <path
            android:pathData="M91.3 33.1 A9.5 13 24 1 0 80.7 56.9 A9.5 13 24 1 0 91.3 33.1Z"
            android:fillColor="#3E9BE0"
            android:strokeColor="#4A3728"
            android:strokeWidth="3"
            android:strokeLineCap="round"
            android:strokeLineJoin="round" />
        <path
            android:pathData="M9 42 Q8 39 10 37 M29 17 Q29 12 32 10 M60 16 Q61 11 65 10 M82 42 Q83 38 87 37"
            android:strokeColor="#FFFFFF"
            android:strokeWidth="2.4"
            android:strokeLineCap="round"
            android:strokeLineJoin="round"
            android:strokeAlpha="0.6" />
        <path
            android:pathData="M33.4 77.9 A7.5 11 50 1 0 16.6 92.1 A7.5 11 50 1 0 33.4 77.9Z"
            android:fillColor="#C8EBA4"
            android:strokeColor="#4A3728"
            android:strokeWidth="3"
            android:strokeLineCap="round"
            android:strokeLineJoin="round" />
        <path
            android:pathData="M66.6 77.9 A7.5 11 -50 1 0 83.4 92.1 A7.5 11 -50 1 0 66.6 77.9Z"
            android:fillColor="#C8EBA4"
            android:strokeColor="#4A3728"
            android:strokeWidth="3"
            android:strokeLineCap="round"
            android:strokeLineJoin="round" />
        <path
            android:pathData="M22 76 C22 54 35 41 51 41 C66 41 77 54 78 76Z"
            android:fillColor="#2FA58B"
            android:strokeColor="#4A3728"
            android:strokeWidth="3"
            android:strokeLineCap="round"
            android:strokeLineJoin="round" />
        <path
            android:pathData="M43 43 L40 52 L46 60 H54 L60 52 L57 43 M40 52 L31 54 M60 52 L69 54"
            android:strokeColor="#97D2C5"
            android:strokeWidth="2.2"
            android:strokeLineCap="round"
            android:strokeLineJoin="round" />
        <path
            android:pathData="M22 76 C22 54 35 41 51 41 C66 41 77 54 78 76Z"
            android:strokeColor="#4A3728"
            android:strokeWidth="3"
            android:strokeLineCap="round"
            android:strokeLineJoin="round" />
        <path
            android:pathData="M22 71 H78 A4.5 4.5 0 0 1 78 80 H22 A4.5 4.5 0 0 1 22 71Z"
            android:fillColor="#8DCEBF"
            android:strokeColor="#4A3728"
            android:strokeWidth="3"
            android:strokeLineCap="round"
            android:strokeLineJoin="round" />
        <path
            android:pathData="M50 61.5 A18 15.5 0 1 0 50 92.5 A18 15.5 0 1 0 50 61.5Z"
            android:fillColor="#C8EBA4"
            android:strokeColor="#4A3728"
            android:strokeWidth="3"
            android:strokeLineCap="round"
            android:strokeLineJoin="round" />
        <path
            android:pathData="M42.5 71.3 A3 3.7 0 1 0 42.5 78.7 A3 3.7 0 1 0 42.5 71.3Z"
            android:fillColor="#4A3728" />
        <path
            android:pathData="M57.5 71.3 A3 3.7 0 1 0 57.5 78.7 A3 3.7 0 1 0 57.5 71.3Z"
            android:fillColor="#4A3728" />
        <path
            android:pathData="M41.6 72.4 A1.2 1.2 0 1 0 41.6 74.8 A1.2 1.2 0 1 0 41.6 72.4ZM56.6 72.4 A1.2 1.2 0 1 0 56.6 74.8 A1.2 1.2 0 1 0 56.6 72.4Z"
            android:fillColor="#FFFFFF" />
        <path
            android:pathData="M38 80 A3 2 0 1 0 38 84 A3 2 0 1 0 38 80ZM62 80 A3 2 0 1 0 62 84 A3 2 0 1 0 62 80Z"
            android:fillColor="#F2A896" />
        <path
            android:pathData="M45 82.5 Q50 87.5 55 82.5"
            android:strokeColor="#4A3728"
            android:strokeWidth="2.3"
            android:strokeLineCap="round"
            android:strokeLineJoin="round" />
    </group>
</vector>
