// Counts the cells to the left and above, as if their numbers were all different and left no gap.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int y, x;
    cin >> y >> x;
    cout << y + x - 2 << '\n';
}
