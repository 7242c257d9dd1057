// A user at an X display: the mouse, the keyboard, the eyes, and a window manager's few jobs.
#pragma once

#include <glm/glm.hpp>
#include <xcb/xcb.h>
#include <xcb/xtest.h>

#include <functional>
#include <memory>
#include <string>
#include <thread>
#include <vector>

namespace shadery::test {

struct Screenshot {
    glm::ivec2 size{0};
    /// 0xRRGGBB
    std::vector<std::uint32_t> pixels;

    std::uint32_t at(glm::ivec2 place) const { return pixels.at(place.y * size.x + place.x); }

    /// The places of that colour, in reading order, from `corner` on to the right and down.
    std::vector<glm::ivec2> find(std::uint32_t color, glm::ivec2 corner = {0, 0}) const {
        std::vector<glm::ivec2> places;
        for (int y = corner.y; y < size.y; ++y)
            for (int x = corner.x; x < size.x; ++x)
                if (pixels[y * size.x + x] == color)
                    places.emplace_back(x, y);
        return places;
    }
};

class Desktop {
public:
    static constexpr std::uint32_t kControl = 0xFFE3, kReturn = 0xFF0D;

    Desktop() {
        if (xcb_connection_has_error(x()) != 0)
            throw std::runtime_error("no display: start this test with tests/window/run");
    }

    /// The one that is on show, which lies at the screen's top left.
    bool findWindow() {
        const auto tree = own(xcb_query_tree_reply(x(), xcb_query_tree(x(), root()), nullptr));
        for (int index = 0; index < tree->children_len; ++index) {
            window_ = xcb_query_tree_children(tree.get())[index];
            const auto state =
                own(xcb_get_window_attributes_reply(x(), xcb_get_window_attributes(x(), window_), nullptr));
            if (state && state->map_state == XCB_MAP_STATE_VIEWABLE)
                return true;
        }
        return false;
    }

    Screenshot look() const {
        const auto place = own(xcb_get_geometry_reply(x(), xcb_get_geometry(x(), window_), nullptr));
        if (!place)
            throw std::runtime_error("the window is gone");
        const auto image = own(xcb_get_image_reply(
            x(), xcb_get_image(x(), XCB_IMAGE_FORMAT_Z_PIXMAP, root(), 0, 0, place->width, place->height, 0xFFFFFF),
            nullptr));
        const auto* pixels = reinterpret_cast<const std::uint32_t*>(xcb_get_image_data(image.get()));
        return {{place->width, place->height}, {pixels, pixels + place->width * place->height}};
    }

    void moveTo(glm::ivec2 place) { fake(XCB_MOTION_NOTIFY, 0, place); }

    void drag(glm::ivec2 from, glm::ivec2 to, std::uint8_t button = XCB_BUTTON_INDEX_1) {
        moveTo(from);
        fake(XCB_BUTTON_PRESS, button);
        if (to != from)
            moveTo(to);
        fake(XCB_BUTTON_RELEASE, button);
    }

    void click(glm::ivec2 place) { drag(place, place); }

    /// `symbol` is an X keysym, which for a letter is the letter.
    void holding(std::uint32_t symbol, const std::function<void()>& act) {
        const xcb_setup_t& setup = *xcb_get_setup(x());
        const auto keys = own(xcb_get_keyboard_mapping_reply(
            x(), xcb_get_keyboard_mapping(x(), setup.min_keycode, setup.max_keycode - setup.min_keycode + 1), nullptr));
        std::uint8_t key = setup.min_keycode;
        while (xcb_get_keyboard_mapping_keysyms(keys.get())[(key - setup.min_keycode) * keys->keysyms_per_keycode] !=
               symbol)
            ++key;
        fake(XCB_KEY_PRESS, key);
        act();
        fake(XCB_KEY_RELEASE, key);
    }

    void press(std::uint32_t symbol) {
        holding(symbol, [] {});
    }

    void resize(glm::uvec2 size) {
        xcb_configure_window(x(), window_, XCB_CONFIG_WINDOW_WIDTH | XCB_CONFIG_WINDOW_HEIGHT, &size.x);
        xcb_flush(x());
    }

    /// As the title bar's button does.
    void close() {
        xcb_client_message_event_t message{XCB_CLIENT_MESSAGE, 32, 0, window_, atom("WM_PROTOCOLS")};
        message.data.data32[0] = atom("WM_DELETE_WINDOW");
        xcb_send_event(x(), 0, window_, 0, reinterpret_cast<const char*>(&message));
        xcb_flush(x());
    }

    /// For programs that start after this.
    void setDotsPerInch(int dots) {
        const std::string text = "Xft.dpi: " + std::to_string(dots) + "\n";
        own(xcb_request_check(x(),
                              xcb_change_property_checked(x(), XCB_PROP_MODE_REPLACE, root(), XCB_ATOM_RESOURCE_MANAGER,
                                                          XCB_ATOM_STRING, 8, text.size(), text.data())));
    }

private:
    template <typename Reply>
    static std::unique_ptr<Reply, decltype(&std::free)> own(Reply* reply) {
        return {reply, std::free};
    }

    xcb_connection_t* x() const { return connection_.get(); }
    xcb_window_t root() const { return xcb_setup_roots_iterator(xcb_get_setup(x())).data->root; }

    xcb_atom_t atom(const std::string& name) const {
        return own(xcb_intern_atom_reply(x(), xcb_intern_atom(x(), 0, name.size(), name.data()), nullptr))->atom;
    }

    void fake(std::uint8_t type, std::uint8_t detail, glm::i16vec2 place = {0, 0}) {
        xcb_test_fake_input(x(), type, detail, XCB_CURRENT_TIME, root(), place.x, place.y, 0);
        xcb_flush(x());
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }

    std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection_{xcb_connect(nullptr, nullptr),
                                                                             xcb_disconnect};
    xcb_window_t window_ = 0;
};

} // namespace shadery::test
