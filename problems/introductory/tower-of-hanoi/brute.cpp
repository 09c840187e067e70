// Brute force: tries all legal moves from all positions, the nearest positions first.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 8);
    // A position names the peg of each disc, the smallest first.
    map<string, string> moves_to{{string(n, '1'), ""}};
    queue<string> waiting;
    for (waiting.emplace(n, '1'); !waiting.empty(); waiting.pop()) {
        const string position = waiting.front();
        for (const char from : {'1', '2', '3'}) {
            for (const char to : {'1', '2', '3'}) {
                if (position.find(from) >= position.find(to)) continue;  // npos for an empty peg
                string after = position;
                after[position.find(from)] = to;
                const string moves = moves_to[position] + from + ' ' + to + '\n';
                if (moves_to.emplace(after, moves).second) waiting.push(after);
            }
        }
    }
    const string& moves = moves_to[string(n, '3')];
    cout << count(moves.begin(), moves.end(), '\n') << '\n' << moves;
}
