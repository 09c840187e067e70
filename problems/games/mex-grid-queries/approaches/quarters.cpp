// A block whose side is a power of two repeats its top left quarter four times, with half the side
// added in the two quarters off the diagonal. O(log max(y, x)).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int y, x, number = 0;
    cin >> y >> x;
    for (int half = 1 << 29; half > 0; half /= 2) {
        if ((y > half) != (x > half)) number += half;
        if (y > half) y -= half;
        if (x > half) x -= half;
    }
    cout << number << '\n';
}
