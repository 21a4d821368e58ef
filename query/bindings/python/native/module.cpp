#include "query/bindings/python/native/module.hpp"

namespace slidetb::python {
namespace {

void raise_in_python(const std::exception_ptr& thrown, void* /*unused*/) try {
    std::rethrow_exception(thrown);
} catch (const Error& error) {
    // A file's name need not be UTF-8.
    const nb::object raised = nb::module_::import_("slidetb._errors")
                                  .attr("error_for")(name(error.code()), nb::bytes(error.what()),
                                                     name_of(error.remedy()), error.lower_bound());
    PyErr_SetObject(raised.type().ptr(), raised.ptr());
}

}  // namespace
}  // namespace slidetb::python

NB_MODULE(_native, module) {  // NOLINT: the macro is nanobind's
    using namespace slidetb::python;
    nb::set_leak_warnings(false);  // A program may end with a Tablebase in a daemon thread.
    nb::register_exception_translator(raise_in_python);
    module.attr("version") = SLIDETB_VERSION;
    bind_boards(module);
    bind_tablebase(module);
    bind_generator(module);
}
