// A sliding maximum over the amounts with one remainder modulo the price. O(n x).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> h(n), s(n), k(n), pages(x + 1);
    for (auto* line : {&h, &s, &k})
        for (int& value : *line) cin >> value;
    vector<pair<int, int>> window(x + 1);  // place and value
    for (int i = 0; i < n; ++i) {
        for (int rest = 0; rest < h[i]; ++rest) {
            int front = 0, back = 0;
            for (int j = 0, money = rest; money <= x; ++j, money += h[i]) {
                const int value = pages[money] - j * s[i];
                while (front < back && window[back - 1].second <= value) --back;
                window[back++] = {j, value};
                if (window[front].first < j - k[i]) ++front;
                pages[money] = window[front].second + j * s[i];
            }
        }
    }
    cout << pages[x] << '\n';
}
