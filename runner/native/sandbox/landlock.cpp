#include "sandbox/landlock.hpp"

#include <sys/stat.h>

#include <stdexcept>

namespace executor {
namespace {

// Spelled out because the system's headers are often older than its kernel.
constexpr long kCreateRuleset = 444, kAddRule = 445, kRestrictSelf = 446;
constexpr std::uint64_t kExecute = 1, kWriteFile = 2, kReadFile = 4, kReadFolder = 8;
constexpr std::uint64_t kMakeDevices = 1 << 6 | 1 << 11, kTruncate = 1 << 14;

long add_rule(int ruleset, int target, std::uint64_t rights) {
    const struct [[gnu::packed]] {
        std::uint64_t rights;
        std::int32_t parent;
    } beneath{rights, target};
    return syscall(kAddRule, ruleset, 1, &beneath, 0);
}

}  // namespace

long Landlock::version() {
    const long found = syscall(kCreateRuleset, nullptr, 0, 1);
    return found < 0 ? 0 : found;
}

Landlock::Landlock(const Strings& readable, const Strings& writable) {
    const long abi = version();
    if (abi == 0) throw std::runtime_error("this kernel has no Landlock");
    const int rights = 13 + (abi >= 2) + (abi >= 3);
    const std::uint64_t handled = (std::uint64_t{1} << rights) - 1;
    const std::uint64_t files_ports_and_scopes[] = {handled, 0, scopes_sockets() ? 1U : 0U};
    ruleset_ = Fd(static_cast<int>(
        must(syscall(kCreateRuleset, files_ports_and_scopes, sizeof files_ports_and_scopes, 0),
             "Landlock ruleset")));
    for (const std::string& path : readable) allow(path, kExecute | kReadFile | kReadFolder);
    for (const std::string& path : writable) allow(path, handled & ~kMakeDevices);
}

long Landlock::allow_own_map() const {
    const Fd map(open(kOwnMap, O_PATH | O_CLOEXEC));
    return add_rule(ruleset_.get(), map.get(), kReadFile);
}

long Landlock::enforce() const { return syscall(kRestrictSelf, ruleset_.get(), 0); }

void Landlock::allow(const std::string& path, std::uint64_t rights) {
    const Fd target = open_file(path, O_PATH);
    struct stat status{};
    must(fstat(target.get(), &status), path);
    if (!S_ISDIR(status.st_mode)) rights &= kExecute | kWriteFile | kReadFile | kTruncate;
    must(add_rule(ruleset_.get(), target.get(), rights), "Landlock rule for " + path);
}

}  // namespace executor
