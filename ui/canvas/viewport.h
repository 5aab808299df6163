#pragma once

#include <QObject>
#include <QRect>

namespace spritemask::ui {

/// Whole device pixels for each image pixel, or whole image pixels for each device pixel; one of
/// the two is 1. Anything in between would give uneven columns.
struct Zoom {
    int scale = 1;
    int step = 1;

    /// 100% is as many device pixels as make up one point, rounded down.
    static Zoom fromPercent(int percent, double deviceRatio);
    static Zoom toFit(QSize content, QSize device);
    int percent(double deviceRatio) const;
    double factor() const { return double(scale) / step; }
    /// The next of the usual levels, up for a positive direction.
    Zoom next(int direction) const;

    bool operator==(const Zoom&) const = default;
};

/// Where a view looks. Views that share one pan and zoom together.
class Camera : public QObject {
    Q_OBJECT
public:
    Zoom zoom() const { return m_zoom; }
    QPointF center() const { return m_center; }
    /// Whether it still follows the size of the view, as it does until the user moves it.
    bool isFitted() const { return m_isFitted; }
    void moveTo(Zoom zoom, QPointF center, bool isFitted = false);

signals:
    void moved();

private:
    Zoom m_zoom;
    QPointF m_center;
    bool m_isFitted = true;
};

/// All conversions between image pixels, device pixels and a widget's points.
class Viewport {
public:
    Viewport(Zoom zoom, QPointF center, QSize widget, double deviceRatio);

    Zoom zoom() const { return m_zoom; }
    /// Points for each image pixel.
    double pixelSize() const { return m_zoom.factor() / m_ratio; }

    QPointF toImage(QPointF point) const;
    QPoint pixelAt(QPointF point) const;
    QRectF toWidget(const QRect& pixels) const;
    /// The pixels needed to paint a part of the widget. They start on a multiple of the step.
    QRect pixelsUnder(const QRect& area) const;
    /// Where, in device pixels from the widget's corner, a pixel that starts a step is drawn.
    QPoint toDevice(QPoint pixel) const;

private:
    Zoom m_zoom;
    double m_ratio;
    QPoint m_origin;
};

} // namespace spritemask::ui
