// A GCC plugin that adds `#pragma roundtable instantiate`, for the end of a precompiled header.
//
// GCC puts off instantiating function templates until the end of the file, so those that the
// standard headers use themselves are instantiated again in every program. The pragma does that
// work at once, and the precompiled header keeps the result.
//
// GCC's plugin headers are seldom installed, so the few functions are declared here. A compiler
// that lacks one refuses to load the plugin, and the header is then made without it.

struct cpp_reader;
void instantiate_pending_templates(int retries);
void c_register_pragma(const char* space, const char* name, void (*handler)(cpp_reader*));

extern "C" {

int get_named_event_id(const char* name, int insert);
void register_callback(const char* plugin, int event, void (*callback)(void*, void*), void* data);

int plugin_is_GPL_compatible;  // GCC loads no plugin without it

int plugin_init(void* /*arguments*/, void* /*version*/) {
    const auto add_pragma = [](void*, void*) {
        c_register_pragma("roundtable", "instantiate",
                          [](cpp_reader*) { instantiate_pending_templates(0); });
    };
    const int event = get_named_event_id("PLUGIN_PRAGMAS", 0);
    if (event < 0) return 1;
    register_callback("instantiate", event, add_pragma, nullptr);
    return 0;
}
}
