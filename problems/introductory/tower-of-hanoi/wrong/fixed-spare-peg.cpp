// Always parks the smaller tower on peg 2, even when the tower starts or ends there.
#include <bits/stdc++.h>
using namespace std;

void move_tower(int discs, int from, int to) {
    if (discs == 0) return;
    move_tower(discs - 1, from, 2);
    cout << from << ' ' << to << '\n';
    move_tower(discs - 1, 2, to);
}

int main() {
    int n;
    cin >> n;
    cout << (1 << n) - 1 << '\n';
    move_tower(n, 1, 3);
}
