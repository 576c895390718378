//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

/// Scanners need this many blank modules around it.
const MARGIN: i32 = 4;

/// An SVG's `viewBox`, and the path of its dark modules.
pub fn outline(link: &str) -> Option<(String, String)> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * MARGIN;
    Some((format!("-{MARGIN} -{MARGIN} {side} {side}"), path))
}
