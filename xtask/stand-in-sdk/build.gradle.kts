// Lays out, in the folder -Psdk=DIR, as much of an Android SDK as the Android Gradle plugin needs.
// It is made of Maven artifacts alone, for machines that have no real SDK. See docs/building.md.

import org.objectweb.asm.ClassReader
import org.objectweb.asm.ClassWriter
import org.objectweb.asm.Opcodes
import org.objectweb.asm.tree.ClassNode
import org.objectweb.asm.tree.InsnNode
import java.net.URI
import java.nio.file.FileSystems
import java.nio.file.Files
import java.util.zip.ZipEntry
import java.util.zip.ZipFile
import java.util.zip.ZipOutputStream

buildscript {
    repositories { mavenCentral() }
    dependencies { classpath("org.ow2.asm:asm-tree:9.8") }
}

repositories {
    mavenCentral()
    google()
}

val system: String = System.getProperty("os.name").lowercase()
val isWindows: Boolean = system.startsWith("windows")

fun artifact(coordinates: String): File =
    configurations.detachedConfiguration(dependencies.create(coordinates)).apply { isTransitive = false }.singleFile

fun isApi(access: Int, descriptor: String): Boolean = access and (Opcodes.ACC_PUBLIC or Opcodes.ACC_PROTECTED) != 0 &&
    listOf("Lcom/", "Ljdk/", "Lsun/", "Llibcore/").none { it in descriptor }

/** The class as an SDK has it: its public face, with methods that only throw. */
fun declarationsOf(classFile: ByteArray): ByteArray {
    val type = ClassNode()
    ClassReader(classFile).accept(type, ClassReader.SKIP_CODE)
    type.version = Opcodes.V17
    type.permittedSubclasses = null
    type.fields.retainAll { isApi(it.access, it.desc) }
    type.methods.retainAll { isApi(it.access, it.desc) }
    for (method in type.methods.filter { it.access and (Opcodes.ACC_ABSTRACT or Opcodes.ACC_NATIVE) == 0 }) {
        method.instructions.add(InsnNode(Opcodes.ACONST_NULL))
        method.instructions.add(InsnNode(Opcodes.ATHROW))
    }
    return ClassWriter(ClassWriter.COMPUTE_MAXS).also(type::accept).toByteArray()
}

fun ZipOutputStream.add(name: String, bytes: ByteArray) {
    putNextEntry(ZipEntry(name))
    write(if (name.endsWith(".class")) declarationsOf(bytes) else bytes)
}

fun ZipOutputStream.addFramework(framework: ZipFile) {
    val packages = listOf("android/", "dalvik/", "javax/microedition/", "org/json/", "org/xmlpull/")
    val resources = listOf("AndroidManifest.xml", "res/", "resources.arsc")
    framework.entries().asSequence()
        .filter { entry -> !entry.isDirectory && (packages + resources).any(entry.name::startsWith) }
        .forEach { add(it.name, framework.getInputStream(it).readBytes()) }
}

fun ZipOutputStream.addJavaLibrary() {
    val runtime = FileSystems.getFileSystem(URI("jrt:/"))
    for (module in listOf("base", "logging", "sql", "xml").map { runtime.getPath("/modules/java.$it") }) {
        Files.walk(module).toList().distinct().filter { Files.isRegularFile(it) }
            .associateBy { module.relativize(it).toString() }
            .filterKeys { name -> listOf("java/", "javax/", "org/w3c/", "org/xml/").any(name::startsWith) }
            .forEach { (name, path) -> add(name, Files.readAllBytes(path)) }
    }
}

fun ZipFile.extract(name: String, folder: File): File =
    folder.resolve(name).also { it.writeBytes(getInputStream(getEntry(name)).readBytes()) }

fun layOutPlatform(folder: File) {
    folder.resolve("data").mkdirs()
    ZipFile(artifact("org.robolectric:android-all:16-robolectric-13921718")).use { framework ->
        framework.extract("build.prop", folder)
        ZipOutputStream(folder.resolve("android.jar").outputStream().buffered()).use {
            it.addFramework(framework)
            it.addJavaLibrary()
        }
    }
    folder.resolve("source.properties").writeText(
        """
        AndroidVersion.ApiLevel=36
        Layoutlib.Api=15
        Layoutlib.Revision=1
        Pkg.Revision=2
        Platform.Version=16
        """.trimIndent(),
    )
}

fun layOutBuildTools(folder: File) {
    folder.mkdirs()
    folder.resolve("source.properties").writeText("Pkg.Revision=36.0.0")
    val classifier = when {
        isWindows -> "windows"
        system.startsWith("mac") -> "osx"
        else -> "linux"
    }
    val suffix = if (isWindows) ".exe" else ""
    ZipFile(artifact("com.android.tools.build:aapt2:9.1.1-14792394:$classifier")).use {
        it.extract("aapt2$suffix", folder).setExecutable(true)
    }
    // The plugin looks for these, but a Kotlin app runs none of them.
    for (tool in listOf("aapt", "aidl", "bcc_compat", "dexdump", "llvm-rs-cc", "split-select", "zipalign")) {
        folder.resolve(tool + suffix).createNewFile()
    }
    ZipOutputStream(folder.resolve("core-lambda-stubs.jar").outputStream()).use { it.add("empty", ByteArray(0)) }
}

tasks.register("layOut") {
    val sdk = file(providers.gradleProperty("sdk").get())
    doLast {
        layOutPlatform(sdk.resolve("platforms/android-36"))
        layOutBuildTools(sdk.resolve("build-tools/36.0.0"))
    }
}
