// Keeps the number in 32 bits. The unsigned product stands for the usual outcome of that overflow.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    while (n > 1) {
        cout << n << ' ';
        n = n % 2 == 0 ? n / 2 : 3U * n + 1;
    }
    cout << n << '\n';
}
