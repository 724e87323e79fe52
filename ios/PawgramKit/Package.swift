// swift-tools-version: 6.0

import PackageDescription

// All of the shell that needs no UIKit. Whoever uses it links the Rust library: the Xcode project
// through the XCFramework, and `cargo xtask test ios` through linker flags.
let package = Package(
    name: "PawgramKit",
    platforms: [.iOS(.v15), .macOS(.v12)],
    products: [.library(name: "PawgramKit", type: .static, targets: ["PawgramCore", "PawgramShell"])],
    targets: [
        .systemLibrary(name: "PawgramCoreFFI"),
        .target(
            name: "PawgramCore",
            dependencies: ["PawgramCoreFFI"],
            path: "Generated",
            exclude: ["PawgramCoreFFI.h"],
            swiftSettings: [.swiftLanguageMode(.v5)]
        ),
        .target(name: "PawgramShell", dependencies: ["PawgramCore"]),
        .testTarget(name: "PawgramShellTests", dependencies: ["PawgramShell"]),
    ]
)
