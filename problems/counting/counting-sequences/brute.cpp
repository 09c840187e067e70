// Brute force: builds every sequence, and looks at the values that it has used.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int k;

int sequences(int length, int used) {
    if (length == 0) return used == (1 << k) - 1;
    int count = 0;
    for (int value = 0; value < k; ++value) count += sequences(length - 1, used | 1 << value);
    return count;
}

int main() {
    int n;
    cin >> n >> k;
    toolkit::give_up_if(n > 8);
    cout << sequences(n, 0) << '\n';
}
