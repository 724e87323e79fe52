import UIKit

/// Info.plist names `SceneDelegate`, where everything starts.
@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}
