// Three kinds: runs of tokens within a statement, pairs of nearby statements, and successive uses
// of one name. None reaches from one function into the next.
#include "similarity/fingerprints.hpp"

#include <algorithm>
#include <span>
#include <unordered_map>
#include <unordered_set>

#include "similarity/statements.hpp"

namespace similarity {
namespace {

constexpr int kRunLength = 4;
constexpr int kStatementsApart = 2;
constexpr int kUsesApart = 2;
constexpr int kContext = 1;  // tokens on either side of a use

enum Kind : Fingerprint { kShape, kRun, kPair, kUse };

using Names = std::unordered_set<std::uint32_t>;

Fingerprint mix(Fingerprint hash, std::uint64_t value) {
    hash = (hash + value + 1) * 0x9E3779B97F4A7C15;
    return hash ^ (hash >> 29);
}

Fingerprint seed(Kind kind) { return mix(0, kind); }

// A name that is only ever called, or reached through a dot, is a library's: no copier changes it.
Names own_names(const std::vector<Statement>& statements) {
    Names names;
    for (const Statement& statement : statements) {
        const std::span<const Token> tokens = statement.tokens;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            if (!tokens[i].is_name() || tokens[i].role() == Role::kCallee) continue;
            const bool member = i > 1 && tokens[i - 1].role() == Role::kAccess &&
                                tokens[i - 2].role() != Role::kSelf;
            const bool set = i + 1 < tokens.size() && tokens[i + 1].role() == Role::kAssignment;
            if (!member || set) names.insert(tokens[i].symbol());
        }
    }
    return names;
}

// A token of which only its sameness to others counts, if it is one of the program's own names.
struct Masked {
    std::uint32_t symbol;
    bool own;
};

// An own name counts as the distance back to its last use within the piece.
Fingerprint hash_piece(Fingerprint hash, std::span<const Masked> piece) {
    constexpr int kFarthest = 32;
    for (int i = 0; i < std::ssize(piece); ++i) {
        int distance = 0;
        for (int back = std::min(i, kFarthest); piece[i].own && back > 0; --back) {
            if (piece[i - back].symbol == piece[i].symbol) distance = back;
        }
        hash = mix(hash, piece[i].own ? distance : piece[i].symbol + kFarthest + 1);
    }
    return hash;
}

class Printer {
public:
    explicit Printer(const Names& own) : own_(own) {}

    PrintedStatement print(const Statement& statement) {
        if (statement.function != function_) {
            function_ = statement.function;
            shapes_.clear();
            uses_ = Uses();
        }
        masked_.clear();
        for (const Token& token : statement.tokens) {
            masked_.push_back({token.symbol(), token.is_name() && own_.contains(token.symbol())});
        }
        const Fingerprint shape = hash_piece(seed(kShape), masked_);
        PrintedStatement printed{
            shape, {shape}, statement.tokens.front().offset, statement.tokens.back().offset};
        for (int start = 0; start + kRunLength <= std::ssize(masked_); ++start) {
            printed.fingerprints.push_back(
                hash_piece(seed(kRun), piece(start, start + kRunLength)));
        }
        link(shapes_, mix(shape, kPair), kStatementsApart, printed);
        for (int i = 0; i < std::ssize(masked_); ++i) {
            if (!masked_[i].own) continue;
            const Fingerprint use = hash_piece(seed(kUse), piece(i - kContext, i + kContext + 1));
            link(uses_[masked_[i].symbol], use, kUsesApart, printed);
        }
        return printed;
    }

private:
    using Uses = std::unordered_map<std::uint32_t, std::vector<Fingerprint>>;

    std::span<const Masked> piece(int from, int to) const {
        return {masked_.begin() + std::max(from, 0),
                masked_.begin() + std::min<int>(to, std::ssize(masked_))};
    }

    // Pairs the newest with each of the last few, so that one put between them breaks no pair.
    static void link(std::vector<Fingerprint>& earlier, Fingerprint newest, int reach,
                     PrintedStatement& printed) {
        for (int back = 1; back <= reach && back <= std::ssize(earlier); ++back) {
            printed.fingerprints.push_back(mix(mix(0, earlier[earlier.size() - back]), newest));
        }
        earlier.push_back(newest);
    }

    const Names& own_;
    int function_ = 0;
    std::vector<Masked> masked_;
    std::vector<Fingerprint> shapes_;
    Uses uses_;
};

std::vector<PrintedStatement> print_all(const std::vector<Statement>& statements,
                                        const Names& own) {
    Printer printer(own);
    std::vector<PrintedStatement> printed;
    for (const Statement& statement : statements) printed.push_back(printer.print(statement));
    return printed;
}

void gather(const std::vector<PrintedStatement>& statements, std::vector<Fingerprint>& all) {
    for (const PrintedStatement& statement : statements) {
        all.insert(all.end(), statement.fingerprints.begin(), statement.fingerprints.end());
    }
    std::sort(all.begin(), all.end());
    all.erase(std::unique(all.begin(), all.end()), all.end());
}

}  // namespace

std::vector<PrintedStatement> printed_statements(const Program& program) {
    const std::vector<Statement> live = without_dead(statements_of(program.tokens));
    return print_all(live, own_names(live));
}

std::vector<Fingerprint> fingerprints_of(const Program& program) {
    std::vector<Fingerprint> all;
    gather(printed_statements(program), all);
    return all;
}

std::vector<Fingerprint> fingerprints_of_starter(const Program& starter) {
    // The student may read what the starter only sets, and define what it only calls.
    const std::vector<Statement> whole = statements_of(starter.tokens);
    const Names declared = own_names(whole);
    Names with_called = declared;
    for (const Token& token : starter.tokens) {
        if (token.role() == Role::kCallee) with_called.insert(token.symbol());
    }
    std::vector<Fingerprint> all;
    for (const auto& statements : {whole, without_dead(whole)}) {
        gather(print_all(statements, declared), all);
        gather(print_all(statements, with_called), all);
    }
    return all;
}

}  // namespace similarity
