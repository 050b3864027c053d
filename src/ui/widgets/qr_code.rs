use qrcodegen::QrCodeEcc;
use yew::prelude::*;

use super::use_wake_lock;

/// The quiet zone that scanners need, in modules.
const MARGIN: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: &'static str,
    pub url: String,
}

#[component]
pub fn QrCode(Props { label, url }: &Props) -> Html {
    // Nobody touches a phone that is being held out to be scanned.
    use_wake_lock(true);
    let Ok(code) = qrcodegen::QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low) else {
        return Html::default();
    };
    let size = code.size();
    let modules = (0..size * size).map(|index| (index % size, index / size));
    let path =
        String::from_iter(modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")));
    html! {
        <svg
            class="qr"
            role="img"
            aria-label={*label}
            viewBox={format!("-{MARGIN} -{MARGIN} {0} {0}", size + 2 * MARGIN)}
        >
            <path d={path} />
        </svg>
    }
}
