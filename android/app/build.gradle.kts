import org.jetbrains.kotlin.gradle.tasks.KotlinCompile

plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.kotlin.compose)
}

// `cargo xtask` puts the Rust libraries and their Kotlin bindings here.
val core: File = rootDir.resolve("build/core")
val builtAbis: List<String> = core.resolve("jniLibs").list().orEmpty().sorted()

fun environment(name: String): String? = providers.environmentVariable(name).orNull

android {
    namespace = "app.pawgram"
    compileSdk = 36

    defaultConfig {
        applicationId = "app.pawgram"
        minSdk = 26
        targetSdk = 36
        versionCode = 1
        versionName = "0.1.0"
        // JNA brings other ABIs, on which the app would install and then crash for want of a core.
        // With an NDK, x86_64 is among those built.
        //noinspection ChromeOsAbiSupport
        ndk.abiFilters += builtAbis
    }

    val releaseKey = environment("PAWGRAM_KEYSTORE")?.let { keystore ->
        signingConfigs.create("release") {
            storeFile = rootDir.parentFile.resolve(keystore)
            storePassword = environment("PAWGRAM_KEYSTORE_PASSWORD")
            keyAlias = environment("PAWGRAM_KEY_ALIAS")
            keyPassword = environment("PAWGRAM_KEY_PASSWORD") ?: storePassword
        }
    }

    buildTypes.named("release") {
        isMinifyEnabled = true
        isShrinkResources = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "proguard-rules.pro")
        signingConfig = releaseKey ?: signingConfigs.getByName("debug")
    }

    sourceSets.named("main") {
        kotlin.directories += listOf(rootDir.resolve("shared/kotlin").path, core.resolve("kotlin").path)
        jniLibs.directories += core.resolve("jniLibs").path
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    buildFeatures.compose = true

    // The libraries' own words, in the languages that the core has.
    androidResources.localeFilters += rootDir.resolve("../rust-core/words/locales").list().orEmpty()

    // Compressed, as it is at minSdk 26, even when the release variant needs a newer Android.
    packaging.dex.useLegacyPackaging = true

    // Only Kotlin's reflection, debuggers and layout inspectors read these.
    packaging.resources.excludes += listOf("kotlin/**", "DebugProbesKt.bin", "META-INF/*.version")

    // Copies of the Apache licence, which stays as META-INF/AL2.0 and among the app's notices.
    packaging.resources.excludes += "META-INF/androidx/**/LICENSE.txt"

    // JNA is used under the Apache licence, the other of its two.
    packaging.resources.excludes += "META-INF/LGPL2.1"

    lint {
        warningsAsErrors = true
        textReport = true
        // These depend on the day and the network, not on the code.
        disable += listOf("AndroidGradlePluginVersion", "GradleDependency", "NewerVersionAvailable", "OldTargetApi")
    }

    testOptions.unitTests {
        isIncludeAndroidResources = true
        all { test ->
            val shots = providers.gradleProperty("pawgram.shots").orNull
            if (shots == null) test.exclude("**/Shots*") else test.include("**/Shots*")
            test.systemProperty("pawgram.shots", shots.orEmpty())
            test.systemProperty("jna.library.path", core.resolve("host").path)
            test.inputs.dir(core.resolve("host"))
            test.outputs.upToDateWhen { false }
            test.maxHeapSize = "3g"
            test.maxParallelForks = 2
            test.jvmArgs("--add-opens=java.base/jdk.internal.access=ALL-UNNAMED")
            test.testLogging {
                events("passed", "failed", "skipped")
                setExceptionFormat("full")
            }
        }
    }
}

// A core linked without the NDK needs a newer libc. Robolectric runs the debug variant, which stays at 26.
androidComponents.beforeVariants(androidComponents.selector().withBuildType("release")) { release ->
    providers.gradleProperty("pawgram.releaseMinSdk").orNull?.let { release.minSdk = it.toInt() }
}

val animalSniffer: Configuration by configurations.creating
val oldestApi: Configuration by configurations.creating

// Lint checks API levels only with a real SDK, whose table of them the stand-in lacks.
tasks.register("checkApiLevel") {
    val compile = tasks.named<KotlinCompile>("compileDebugKotlin")
    dependsOn(compile)
    doLast {
        // The oldest API takes the place of the SDK that the code was compiled against.
        val libraries = compile.get().libraries.filter { it.name != "android.jar" }
        ant.withGroovyBuilder {
            "taskdef"(
                "name" to "sniff",
                "classname" to "org.codehaus.mojo.animal_sniffer.ant.CheckSignatureTask",
                "classpath" to animalSniffer.asPath,
            )
            "sniff"("signature" to oldestApi.singleFile, "classpath" to libraries.asPath) {
                "path"("path" to compile.get().destinationDirectory.get().asFile)
                "annotation"("className" to "androidx.annotation.RequiresApi")
            }
        }
    }
}

dependencies {
    animalSniffer(libs.animal.sniffer)
    oldestApi(variantOf(libs.android.api26) { artifactType("signature") })

    implementation(platform(libs.compose.bom))
    implementation(libs.activity.compose)
    implementation(libs.compose.material3)
    implementation(variantOf(libs.jna) { artifactType("aar") })

    testImplementation(libs.compose.test)
    testImplementation(libs.jna)
    testImplementation(libs.junit)
    testImplementation(libs.mock.server)
    testImplementation(libs.mock.tls)
    testImplementation(libs.robolectric)
}
