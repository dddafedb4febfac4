//! What the program asks of its page. `web/app/page.js` leads to each function.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = storedKeys)]
    pub fn stored_keys() -> Vec<String>;
    #[wasm_bindgen(js_name = getStored)]
    pub fn get_stored(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = setStored)]
    pub fn set_stored(key: &str, value: &str) -> bool;
    #[wasm_bindgen(js_name = removeStored)]
    pub fn remove_stored(key: &str);

    pub fn width() -> f32;
    pub fn height() -> f32;
    #[wasm_bindgen(js_name = canFillScreen)]
    pub fn can_fill_screen() -> bool;
    #[wasm_bindgen(js_name = fillScreen)]
    pub fn fill_screen(is_wanted: bool);
    #[wasm_bindgen(js_name = showGame)]
    pub fn show_game();

    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    pub fn download(name: &str, text: &str);
    pub fn copy(text: &str);

    #[wasm_bindgen(js_name = showAddress)]
    pub fn show_address(room: Option<String>);
    #[wasm_bindgen(js_name = openSocket)]
    pub fn open_socket(address: &str) -> bool;
    #[wasm_bindgen(js_name = isSocketOpen)]
    pub fn is_socket_open() -> bool;
    #[wasm_bindgen(js_name = hasSocketFailed)]
    pub fn has_socket_failed() -> bool;
    #[wasm_bindgen(js_name = nextMessage)]
    pub fn next_message() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = sendMessage)]
    pub fn send_message(bytes: &[u8]);
    #[wasm_bindgen(js_name = closeSocket)]
    pub fn close_socket();

    pub fn languages() -> Vec<String>;
    #[wasm_bindgen(js_name = isFetching)]
    pub fn is_fetching(name: &str) -> bool;
    pub fn fetched(name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = showLanguage)]
    pub fn show_language(code: &str, file: &str);

    #[wasm_bindgen(js_name = mirrorItem)]
    pub fn mirror_item(
        key: &str,
        role: &str,
        label: &str,
        description: &str,
        state: String,
        place: &[f32],
        is_disabled: bool,
    );
    #[wasm_bindgen(js_name = finishMirror)]
    pub fn finish_mirror(title: &str, focus: Option<String>);
    pub fn announce(text: &str);

    pub fn log(line: &str);
}

#[wasm_bindgen]
extern "C" {
    /// The milliseconds since 1970.
    #[wasm_bindgen(js_namespace = Date)]
    pub fn now() -> f64;
}
