# JNA's native code finds its classes and members by name, and JNA does the same with the bindings.
-keep class com.sun.jna.** { *; }
-keep class app.pawgram.core.** extends com.sun.jna.Structure { *; }
-keep interface app.pawgram.core.** extends com.sun.jna.Callback { *; }
-keepclasseswithmembers,includedescriptorclasses class app.pawgram.core.** { native <methods>; }

# JNA reads a structure's fields from its @FieldOrder.
-keepattributes RuntimeVisibleAnnotations

# JNA's desktop-only parts.
-dontwarn java.awt.**

# Shorter names, for the size budget.
-repackageclasses

# Also for size. A null that Kotlin's types rule out then fails where it is used, and not at the call.
-processkotlinnullchecks remove
