import Foundation

/// On iOS this clock runs on while the device sleeps, and the user cannot set it.
public func steadySeconds() -> UInt64 {
    var time = timespec()
    clock_gettime(CLOCK_MONOTONIC, &time)
    return UInt64(clamping: time.tv_sec)
}
