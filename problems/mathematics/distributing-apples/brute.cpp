// Brute force: tries every share for each child in turn.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int share(int children, int apples) {
    if (children == 1) return 1;
    int ways = 0;
    for (int given = 0; given <= apples; ++given) ways += share(children - 1, apples - given);
    return ways;
}

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 2 && n + m > 24);
    cout << share(n, m) << '\n';
}
