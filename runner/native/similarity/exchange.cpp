#include "similarity/exchange.hpp"

#include <cerrno>
#include <cstring>
#include <stdexcept>
#include <utility>

#include "similarity/passages.hpp"
#include "similarity/ranking.hpp"

namespace similarity {
namespace {

struct Request {
    std::uint32_t listed = 0;
    std::uint32_t detailed = 0;
    std::vector<Program> programs;
    std::vector<Program> starters;
};

template <class Item>
void read_items(std::FILE* file, Item* items, std::size_t count = 1) {
    if (count > 0 && std::fread(items, sizeof(Item), count, file) != count) {
        throw std::runtime_error("the request is cut short");
    }
}

Request read_request(std::FILE* file) {
    Request request;
    read_items(file, &request.listed);
    read_items(file, &request.detailed);
    for (std::uint32_t is_starter = 0; std::fread(&is_starter, sizeof is_starter, 1, file) == 1;) {
        Program program;
        std::uint32_t length = 0;
        read_items(file, &program.language);
        read_items(file, &program.team);
        read_items(file, &length);
        program.tokens.resize(length);
        read_items(file, program.tokens.data(), length);
        (is_starter ? request.starters : request.programs).push_back(std::move(program));
    }
    return request;
}

}  // namespace

void answer_request(std::FILE* request, std::FILE* reply) {
    const auto [listed, detailed, programs, starters] = read_request(request);
    const Ranking ranking(programs, starters);
    for (int program = 0; program < std::ssize(programs); ++program) {
        if (!ranking.has_own_code(program)) std::fprintf(reply, "%d ", program);
    }
    std::fputc('\n', reply);
    std::size_t rank = 0;
    for (const Pair& pair : ranking.top_pairs(listed)) {
        std::fprintf(reply, "%d %d %.4f", pair.first, pair.second, pair.score);
        if (rank++ < detailed) {
            for (const auto& [passage, first, second] :
                 matched_statements(programs[pair.first], programs[pair.second], ranking)) {
                std::fprintf(reply, " %d %u %u %u %u", passage, first.from, first.to, second.from,
                             second.to);
            }
        }
        std::fputc('\n', reply);
    }
    if (std::fflush(reply) != 0 || std::ferror(reply)) {
        throw std::runtime_error(std::strerror(errno));
    }
}

}  // namespace similarity
