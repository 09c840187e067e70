// Tower of Hanoi: the smaller tower aside, the largest disc across, the tower onto it. O(2^n).
#include <bits/stdc++.h>
using namespace std;

void move_tower(int discs, int from, int to, int spare) {
    if (discs == 0) return;
    move_tower(discs - 1, from, spare, to);
    cout << from << ' ' << to << '\n';
    move_tower(discs - 1, spare, to, from);
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    cout << (1 << n) - 1 << '\n';
    move_tower(n, 1, 3, 2);
}
