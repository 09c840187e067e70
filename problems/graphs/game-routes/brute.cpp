// Brute force: follows every way from level 1.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m, steps, ways;
vector<int> teleporters[41];

void play(int level) {
    toolkit::give_up_if(++steps > 5'000'000);
    ways += level == n;
    for (const int to : teleporters[level]) play(to);
}

int main() {
    cin >> n >> m;
    toolkit::give_up_if(n > 40);
    for (int a, b; cin >> a >> b;) teleporters[a].push_back(b);
    play(1);
    cout << ways << '\n';
}
