// Brute force: tries both sets for every number, and so finds each division twice.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int divisions(int n, int first, int second) {
    if (n == 0) return first == second;
    return divisions(n - 1, first + n, second) + divisions(n - 1, first, second + n);
}

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 22);
    cout << divisions(n, 0, 0) / 2 << '\n';
}
