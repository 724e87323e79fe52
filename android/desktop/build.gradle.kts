plugins {
    application
    alias(libs.plugins.kotlin.jvm)
    alias(libs.plugins.kotlin.compose)
}

// `cargo xtask` puts the Rust library and its Kotlin bindings here.
val core: File = rootDir.resolve("build/core")

val system: String = System.getProperty("os.name").lowercase().let { name ->
    when {
        name.startsWith("windows") -> "windows"
        name.startsWith("mac") -> "macos"
        else -> "linux"
    }
}
val processor: String = if (System.getProperty("os.arch") == "aarch64") "arm64" else "x64"

kotlin.sourceSets.named("main") {
    kotlin.srcDirs(rootDir.resolve("shared/kotlin"), core.resolve("kotlin"))
}

application {
    mainClass = "app.pawgram.MainKt"
    applicationDefaultJvmArgs = listOf("-Djna.library.path=${core.resolve("host")}")
}

val bench: SourceSet = sourceSets.create("bench") {
    compileClasspath += sourceSets.main.get().run { output + compileClasspath }
    runtimeClasspath += sourceSets.main.get().runtimeClasspath
}

tasks.register<JavaExec>("bench") {
    classpath = bench.runtimeClasspath
    mainClass = "app.pawgram.BenchKt"
    // Android's nice values for searches and for its compiler. A JVM on Linux otherwise ignores priorities.
    jvmArgs("-XX:ThreadPriorityPolicy=1", "-XX:JavaPriority1_To_OSPriority=19", "-XX:CompilerThreadPriority=9")
    systemProperty("jna.library.path", providers.gradleProperty("pawgram.library").getOrElse(""))
    args(providers.gradleProperty("pawgram.folder").getOrElse(""))
}

tasks.register<JavaExec>("film") {
    classpath = bench.runtimeClasspath
    mainClass = "app.pawgram.FilmKt"
    systemProperty("jna.library.path", core.resolve("host").path)
    args(providers.gradleProperty("pawgram.folder").getOrElse(""))
}

// The app's rules for R8, tried where they can run. Compose and Kotlin's library stay as they are.
val isMinified: Spec<File> = Spec { it.isDirectory || it.name.startsWith("jna-") }
val minified: File = layout.buildDirectory.file("minified.jar").get().asFile

val minify: TaskProvider<JavaExec> = tasks.register<JavaExec>("minify") {
    dependsOn(bench.runtimeClasspath)
    classpath = rootProject.buildscript.configurations.getByName("classpath")
    mainClass = "com.android.tools.r8.R8"
    args("--release", "--classfile", "--output", minified, "--lib", System.getProperty("java.home"))
    for (rules in listOf("../app/proguard-rules.pro", "minified.pro")) args("--pg-conf", file(rules))
    doFirst {
        // Two versions of the annotations are there, and R8 needs neither.
        for (library in bench.runtimeClasspath.filter { it.exists() && !it.name.startsWith("annotations-") }) {
            when {
                library.isDirectory -> args(fileTree(library) { include("**/*.class") })
                isMinified.isSatisfiedBy(library) -> args(library)
                else -> args("--classpath", library)
            }
        }
    }
}

tasks.register<JavaExec>("playMinified") {
    dependsOn(minify)
    classpath = files(minified) + bench.runtimeClasspath.filter { !isMinified.isSatisfiedBy(it) }
    mainClass = "app.pawgram.MinifiedKt"
    systemProperty("jna.library.path", core.resolve("host").path)
}

dependencies {
    implementation(
        "org.jetbrains.compose.desktop:desktop-jvm-$system-$processor:${libs.versions.compose.desktop.get()}",
    )
    implementation(libs.desktop.material3)
    implementation(libs.jna)
}
