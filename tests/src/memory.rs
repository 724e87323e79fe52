/// A figure such as `VmRSS` or `VmHWM` for this process, in MB. Only Linux tells.
pub fn megabytes(figure: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix(figure))?.split_whitespace().nth(1)?;
    Some(kilobytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
