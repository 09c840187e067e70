// Swaps the letters with std::reverse. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    string s;
    cin >> n >> m >> s;
    while (m--) {
        int a, b;
        cin >> a >> b;
        reverse(s.begin() + a - 1, s.begin() + b);
    }
    cout << s << '\n';
}
