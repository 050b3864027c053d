use qrcodegen::{QrCode, QrCodeEcc};

use crate::play::screen::Qr;

pub fn draw(url: &str) -> Option<Qr> {
    let code = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low).ok()?;
    let size = code.size();
    let modules = (0..size * size).map(|index| (index % size, index / size));
    let path = modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    Some(Qr { size: size.unsigned_abs(), path })
}
