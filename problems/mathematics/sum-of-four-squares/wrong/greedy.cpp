// Takes the largest square that fits, four times.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t, n;
    cin >> t;
    while (cin >> n) {
        for (int i = 0; i < 4; ++i) {
            const int root = sqrt(n);
            n -= root * root;
            cout << root << " \n"[i == 3];
        }
    }
}
