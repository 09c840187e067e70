// Brute force: tries every sequence of pushes and pops. Exponential.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<int> values, chosen, stacks[2];

bool play(int due) {
    if (due > ssize(values)) return true;
    for (const int s : {0, 1}) {
        if (!stacks[s].empty() && stacks[s].back() == due) {
            stacks[s].pop_back();
            if (play(due + 1)) return true;
            stacks[s].push_back(due);
        }
    }
    static int steps = 0;
    toolkit::give_up_if(++steps > 5'000'000);
    if (chosen.size() == values.size()) return false;
    for (const int s : {0, 1}) {
        stacks[s].push_back(values[chosen.size()]);
        chosen.push_back(s + 1);
        if (play(due)) return true;
        chosen.pop_back();
        stacks[s].pop_back();
    }
    return false;
}

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 16);
    values.resize(n);
    for (int& value : values) cin >> value;
    if (!play(1)) cout << "IMPOSSIBLE";
    for (const int stack : chosen) cout << stack << ' ';
    cout << '\n';
}
