// Moves the letters with std::rotate. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    string s;
    cin >> n >> m >> s;
    while (m--) {
        int a, b;
        cin >> a >> b;
        rotate(s.begin() + a - 1, s.begin() + b, s.end());
    }
    cout << s << '\n';
}
