//! Text that leaves the page or comes into it: files, the clipboard and the sharing sheet.

use js_sys::Uint8Array;
use web_sys::{HtmlElement, HtmlInputElement, ShareData};

use super::dom;

pub fn download(name: &str, text: &str) {
    let link: HtmlElement = dom::create("a");
    let address = format!("data:application/json;charset=utf-8,{}", js_sys::encode_uri_component(text));
    dom::set_attribute(&link, "href", &address);
    dom::set_attribute(&link, "download", name);
    link.click();
}

/// Reads at most `limit` bytes of the chosen file, and empties the input so that the same file can
/// be chosen again.
pub fn read_chosen(input: &HtmlInputElement, limit: usize, then: impl FnOnce(Option<Vec<u8>>) + 'static) {
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    let start = file.slice_with_i32_and_i32(0, limit as i32).map(|blob| blob.array_buffer());
    dom::when_settled(start, |buffer| then(buffer.map(|buffer| Uint8Array::new(&buffer).to_vec())));
    input.set_value("");
}

/// Opens the system's sheet, if this browser has one. Closing it again is no fault.
pub fn share(data: &ShareData) -> bool {
    let navigator = dom::window().navigator();
    let has_sheet = dom::has(&navigator, "share");
    if has_sheet {
        dom::when_settled(Ok(navigator.share_with_data(data)), drop);
    }
    has_sheet
}

/// `then` is told whether the browser allowed it.
pub fn copy(text: &str, then: impl FnOnce(bool) + 'static) {
    let navigator = dom::window().navigator();
    if dom::has(&navigator, "clipboard") {
        dom::when_settled(Ok(navigator.clipboard().write_text(text)), |result| then(result.is_some()));
    } else {
        then(false);
    }
}
