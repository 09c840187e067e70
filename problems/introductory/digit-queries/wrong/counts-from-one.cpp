// Finds the number by dividing a position that is counted from 1.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int q;
    cin >> q;
    while (q--) {
        long long k, first = 1, length = 1;
        cin >> k;
        for (; k > 9 * first * length; first *= 10) k -= 9 * first * length++;
        cout << to_string(first + k / length)[(k - 1) % length] << '\n';
    }
}
