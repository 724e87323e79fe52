plugins {
    alias(libs.plugins.android.application) apply false
    alias(libs.plugins.kotlin.compose) apply false
    alias(libs.plugins.kotlin.jvm) apply false
}

val ktlint: Configuration by configurations.creating {
    attributes.attribute(Bundling.BUNDLING_ATTRIBUTE, objects.named(Bundling.SHADOWED))
}

dependencies {
    ktlint(libs.ktlint)
}

for ((name, flags) in mapOf("ktlintCheck" to emptyList(), "ktlintFormat" to listOf("--format"))) {
    tasks.register<JavaExec>(name) {
        classpath = ktlint
        mainClass = "com.pinterest.ktlint.Main"
        workingDir = rootDir.parentFile
        args(flags + listOf("android/**/*.kt", "android/**/*.kts", "xtask/**/*.kts", "!**/build/**"))
    }
}
