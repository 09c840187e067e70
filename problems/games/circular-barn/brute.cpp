// Brute force: searches the whole game, whose state is the cows in all rooms and the turn of the
// lap.
#include "brute.hpp"

#include <iostream>
#include <numeric>
#include <vector>

constexpr double kReach = 3e8;  // of states times amounts to try, which few searches come near

bool is_legal(int taken) {
    for (int divisor = 2; divisor * divisor <= taken; ++divisor) {
        if (taken % divisor == 0) return false;
    }
    return true;
}

struct Barn {
    std::vector<int> start;

    int turns_per_lap() const { return 2 * static_cast<int>(start.size()); }

    double states() const {
        double count = turns_per_lap();
        for (const int cows : start) count *= cows + 1;
        return count;
    }

    bool john_wins() const {
        std::vector<int> rooms = start;
        std::vector<Outcome> known(static_cast<int>(states()), Outcome::unknown);
        return mover_wins(rooms, 0, known);
    }

private:
    enum class Outcome : char { unknown, won, lost };

    bool mover_wins(std::vector<int>& rooms, int turn, std::vector<Outcome>& known) const {
        int state = turn;
        for (int i = 0; 2 * i < turns_per_lap(); ++i) state = state * (start[i] + 1) + rooms[i];
        if (known[state] != Outcome::unknown) return known[state] == Outcome::won;
        int& cows = rooms[turn / 2];
        bool wins = false;
        for (int taken = cows; taken >= 1 && !wins; --taken) {
            if (!is_legal(taken)) continue;
            cows -= taken;
            wins = !mover_wins(rooms, (turn + 1) % turns_per_lap(), known);
            cows += taken;
        }
        known[state] = wins ? Outcome::won : Outcome::lost;
        return wins;
    }
};

int main() {
    int games;
    std::cin >> games;
    std::vector<Barn> barns(games);
    double work = 0;
    for (Barn& barn : barns) {
        int count;
        std::cin >> count;
        barn.start.resize(count);
        for (int& cows : barn.start) std::cin >> cows;
        const double all_cows = std::accumulate(barn.start.begin(), barn.start.end(), 0.0);
        work += barn.states() * all_cows;
        toolkit::give_up_if(work > kReach || all_cows > 1000);
    }
    for (const Barn& barn : barns)
        std::cout << (barn.john_wins() ? "Farmer John" : "Farmer Nhoj") << '\n';
}
