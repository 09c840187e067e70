#include "judge/relay.hpp"

#include <sys/ioctl.h>

#include <algorithm>
#include <cerrno>
#include <utility>

namespace executor {

void Transcript::record(char speaker, std::string_view said) {
    constexpr std::size_t kKept = 2048;
    for (const char letter : said.substr(said.size() - std::min(said.size(), kKept))) {
        const bool line_open = !text_.empty() && text_.back() != '\n';
        if (line_open && speaker != speaker_) text_ += '\n';
        if (!line_open || speaker != speaker_) text_ += {speaker, ' '};
        speaker_ = speaker;
        text_ += letter;
    }
    if (text_.size() > 2 * kKept) text_.replace(0, text_.size() - kKept, "[...]");
}

Relay::Relay(Process& from, Fd to, char speaker, Transcript& transcript)
    : from_(from),
      to_(without_blocking(std::move(to))),
      speaker_(speaker),
      transcript_(transcript) {}

void Relay::pass() {
    char buffer[1 << 16];
    if (has_room()) {
        const std::string_view said(buffer, from_.read_ready(buffer, sizeof buffer));
        transcript_.record(speaker_, said);
        pending_ += said;
        said_ += std::ssize(said);
    }
    if (to_ && !pending_.empty()) {
        const ssize_t count = write(to_.get(), pending_.data(), pending_.size());
        if (count > 0) {
            pending_.erase(0, count);
            delivered_ += count;
        }
        if (count < 0 && errno != EAGAIN) to_.close();
    }
    if (!to_) pending_.clear();
}

long long Relay::heard() const {
    int in_pipe = 0;
    if (to_) ioctl(to_.get(), FIONREAD, &in_pipe);
    return delivered_ - in_pipe;
}

}  // namespace executor
