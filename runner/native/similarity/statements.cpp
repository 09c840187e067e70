#include "similarity/statements.hpp"

#include <algorithm>
#include <unordered_map>

namespace similarity {
namespace {

// A longer one may do the program's work on the side, as in `_ = [print(x) for x in xs]`.
constexpr std::size_t kLongestDead = 20;
// Each round frees the names that only the dead statements of the last one read.
constexpr int kRounds = 4;

using Readers = std::unordered_map<std::uint32_t, std::vector<int>>;

// The names that a statement declares or sets; none if it may do more than that.
std::vector<std::uint32_t> targets_of(const Statement& statement) {
    if (statement.opens_block || statement.tokens.size() > kLongestDead) return {};
    std::vector<std::uint32_t> targets;
    for (const Token& token : statement.tokens) {
        if (token.role() == Role::kAssignment) return targets;
        if (token.role() == Role::kCallee || token.role() == Role::kSelf) return {};
        if (token.role() == Role::kName) targets.push_back(token.symbol());
    }
    if (!statement.declares) targets.clear();
    return targets;
}

bool is_read(const Readers& readers, std::uint32_t name, int from, int to) {
    const auto found = readers.find(name);
    if (found == readers.end()) return false;
    const auto next = std::lower_bound(found->second.begin(), found->second.end(), from);
    return next != found->second.end() && *next < to;
}

}  // namespace

std::vector<Statement> statements_of(std::span<const Token> tokens) {
    struct Block {
        std::vector<int> members;
        bool in_function = false;
    };
    std::vector<Statement> statements;
    std::vector<Block> blocks(1);
    const auto close_block = [&] {
        for (const int member : blocks.back().members) {
            statements[member].block_end = std::ssize(statements);
        }
        blocks.pop_back();
    };
    int function = 0;
    Role last_mark = Role::kStatement;
    for (auto at = tokens.begin(); at != tokens.end();) {
        if (at->is_mark()) {
            if (at->role() == Role::kOpen) {
                blocks.push_back({{}, blocks.back().in_function || last_mark == Role::kFunction});
            }
            if (at->role() == Role::kClose && blocks.size() > 1) close_block();
            if (at->role() == Role::kFunction) ++function;
            last_mark = (at++)->role();
            continue;
        }
        const auto end = std::find_if(at, tokens.end(), [](Token t) { return t.is_mark(); });
        blocks.back().members.push_back(std::ssize(statements));
        statements.push_back({.tokens = {at, end},
                              .function = function,
                              .declares = last_mark == Role::kDeclaration,
                              .opens_block = end != tokens.end() && end->role() == Role::kOpen,
                              .in_function = blocks.back().in_function});
        at = end;
    }
    while (!blocks.empty()) close_block();
    return statements;
}

std::vector<Statement> without_dead(const std::vector<Statement>& statements) {
    const int count = std::ssize(statements);
    std::vector<std::vector<std::uint32_t>> targets;
    std::vector<char> dead;
    for (const Statement& statement : statements) {
        targets.push_back(targets_of(statement));
        dead.push_back(statement.tokens.size() == 1 && statement.tokens[0].role() == Role::kString);
    }
    bool changed = true;
    for (int round = 0; round < kRounds && changed; ++round) {
        Readers readers;
        for (int i = 0; i < count; ++i) {
            if (dead[i]) continue;
            for (const Token& token : statements[i].tokens) {
                if (token.is_name() && std::ranges::count(targets[i], token.symbol()) == 0) {
                    readers[token.symbol()].push_back(i);
                }
            }
        }
        changed = false;
        for (int i = 0; i < count; ++i) {
            if (dead[i] || targets[i].empty()) continue;
            const bool local = statements[i].declares && statements[i].in_function;
            dead[i] = std::ranges::none_of(targets[i], [&](std::uint32_t name) {
                return is_read(readers, name, local ? i : 0,
                               local ? statements[i].block_end : count);
            });
            changed = changed || dead[i];
        }
    }
    std::vector<Statement> live;
    for (int i = 0; i < count; ++i) {
        if (!dead[i]) live.push_back(statements[i]);
    }
    return live;
}

}  // namespace similarity
