// Takes the factors 4 out of n, and then backtracks from the largest square down.
#include <bits/stdc++.h>
using namespace std;

int roots[4];

bool fill_from(int place, int rest) {
    if (place == 4) return rest == 0;
    for (int root = sqrt(rest); root >= 0 && (4 - place) * root * root >= rest; --root) {
        roots[place] = root;
        if (fill_from(place + 1, rest - root * root)) return true;
    }
    return false;
}

int main() {
    int t, n;
    cin >> t;
    while (cin >> n) {
        int scale = 1;
        for (; n > 0 && n % 4 == 0; n /= 4) scale *= 2;
        fill_from(0, n);
        for (int i = 0; i < 4; ++i) cout << roots[i] * scale << " \n"[i == 3];
    }
}
